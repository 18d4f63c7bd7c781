# frozen_string_literal: true

# Calls the Ruby function in a file on each map from standard input; see README.md.
module GridwalkDriver
  NO_FUNCTION = 86
  PATH = ENV.fetch('GRIDWALK_ENTRY')
  OUT = $stdout

  module_function

  def tell(letter, text = '')
    OUT.write("\0gw#{letter}#{text}\0gw.")
  end

  # The name and the function: the file's last expression if that defines no name, else its `f`, else its last one.
  def load_entry
    last = TOPLEVEL_BINDING.eval(File.read(PATH, encoding: 'BOM|UTF-8'), PATH, 1)
    named = functions
    return ['', last] if last.respond_to?(:call) && named.none? { |_, function| function.equal?(last) }

    named.find { |name, _| ['f', 'method(:f)'].include?(name) } || named.last || exit(NO_FUNCTION)
  end

  # The file's own, in the order of their lines.
  def functions
    all = names.map { |name| [name, TOPLEVEL_BINDING.eval(name)] }.select { |_, value| own?(value) }
    all.sort_by.with_index { |(_, function), nth| [function.source_location[1], nth] }
  end

  def names
    constants = Object.constants.select { |name| Object.const_source_location(name)&.first == PATH }
    variables = TOPLEVEL_BINDING.local_variables + global_variables.grep(/\A\$[a-z]\w*\z/i) + constants
    variables.map(&:to_s) + Object.private_instance_methods(false).map { |name| "method(#{name.inspect})" }
  end

  def own?(value)
    value.respond_to?(:source_location) && value.source_location&.first == PATH
  end

  # The fewest arguments and the most.
  def arity(function)
    kinds = function.respond_to?(:parameters) ? function.parameters.map(&:first) : [:rest]
    [kinds.count(:req), kinds.include?(:rest) ? Float::INFINITY : kinds.count(:req) + kinds.count(:opt)]
  end

  def plain?(value)
    [*value].flatten.all? { |item| item.is_a?(String) || item.is_a?(Numeric) }
  end

  def described(value)
    case value
    when nil, IO then 'n'
    when true, false then value ? 'b1' : 'b0'
    when String, Numeric then "t#{value}"
    else plain?(value) ? "l#{value.map { |item| "#{[*item].join}\1" }.join}" : "x#{value.inspect[0, 100]}"
    end
  end

  def call(function, form, order, text)
    rows = text.split("\n")
    board = { 'text' => text, 'grid' => rows.map(&:chars), 'flat' => rows.join.chars }.fetch(form, rows)
    values = { 'm' => form == 'spread' ? rows : [board] }.merge(sizes(rows))
    tell('C')
    tell('R', curried(function, values.values_at(*order.chars), form == 'spread'))
  ensure
    tell('A', described(board))
  end

  def sizes(rows)
    { 'w' => [rows[0].size], 'h' => [rows.size], 'l' => [rows[0].size + 1] }
  end

  def curried(callee, pending, at_once)
    groups = []
    while callee.respond_to?(:call) && !pending.empty?
      fewest, most = arity(callee)
      groups << (at_once || pending.size <= most ? pending.size : [fewest, 1].max)
      callee = callee.call(*pending.shift(groups.last).flatten(1))
    end
    "#{groups.join} #{described(callee)}"
  end

  def main
    how, _, maps = $stdin.read.partition("\n")
    name, function = load_entry
    tell('F', "#{arity(function)[0]} #{name}")
    maps.split("\n\n").each { |map| call(function, *how.split, +"#{map}\n") }
  rescue StandardError, ScriptError, SystemStackError => e
    abort report(e)
  end

  # Only the entry's own frames are shown.
  def report(error)
    frames = error.backtrace.select { |line| line.start_with?(PATH) }
    ["#{error.message} (#{error.class})", *frames.first(4)].join("\n")
  end
end

GridwalkDriver.main
