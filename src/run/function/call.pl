#!/usr/bin/env perl
# Calls the Perl function in a file on each map from standard input; see README.md. The entry shares the
# package main, so the names here are long.
use strict;
use warnings;

my $NO_FUNCTION = 86;
my $path        = $ENV{GRIDWALK_ENTRY};

sub gridwalk_tell {
    my ( $letter, $text ) = @_;
    return printf {*STDOUT} "\0gw%s%s\0gw.", $letter, $text;
}

sub gridwalk_slurp {
    my ($handle) = @_;
    local $/ = undef;
    return readline($handle) // q{};
}

# The file's own functions, each with an expression for it, in the order of their definitions.
sub gridwalk_functions {
    open my $file, '<', $path or die "$path: $!\n";
    my $source = gridwalk_slurp($file);
    close $file or die "$path: $!\n";
    my @found;
    while ( $source =~ /\bsub\s+(\w+)|\$(\w+)\s*=\s*sub\b/gx ) {
        my ( $sub, $variable ) = ( $1, $2 );
        my $glob = $main::{ $variable // q{} };
        push @found, $sub ? [ "(\\&$sub)", main->can($sub) ] : [ "\$$variable", $glob && ${ *{$glob}{SCALAR} } ];
    }
    return grep { ref $_->[1] eq 'CODE' } @found;
}

# The name and the function: the file's last expression if that defines no name, or else its `f`, or else its last one.
sub gridwalk_load {
    my $value = do $path;
    die "$@\n" if $@;
    my @named = gridwalk_functions();
    return ( q{}, $value ) if ref $value eq 'CODE' && !grep { $_->[1] == $value } @named;
    my ($chosen) = ( ( grep { $_->[0] =~ /[&\$]f\b/x } @named ), reverse @named );
    return @{ $chosen // exit $NO_FUNCTION };
}

sub gridwalk_flattened {
    my ($value) = @_;
    return ref $value eq 'ARRAY' ? join q{}, map { gridwalk_flattened($_) } @{$value} : $value // q{};
}

sub gridwalk_described {
    my @values = @_;
    my ($value) = @values > 1 ? \@values : @values;
    return 'n' if !defined $value;
    return 'l' . join q{}, map { gridwalk_flattened($_) . "\1" } @{$value} if ref $value eq 'ARRAY';
    return ( ref $value ? 'x' : 't' ) . $value;
}

sub gridwalk_call {
    my ( $function, $form, $order, $text ) = @_;
    my @rows  = split /\n/x, $text;
    my %forms = ( text => $text, grid => [ map { [ split //x ] } @rows ], flat => [ map { split //x } @rows ] );
    my $board = $forms{$form} // \@rows;
    my %sizes = ( w => length $rows[0], h => scalar @rows, l => 1 + length $rows[0] );
    my ( $before, $after ) = map { [ @sizes{ split //x } ] } split /m/x, $order, -1;
    local $_ = $text;
    gridwalk_tell( 'C', q{} );

    # The map is passed as itself, so that a change to it is seen.
    my @values = $function->( @{$before}, $form eq 'spread' ? @rows : $board, @{$after} );
    my $groups = length $order;
    if ( ref $values[0] eq 'CODE' && $groups > 1 ) {
        ( $groups, @values ) = ( '1' x $groups, $function );
        for my $argument ( @{$before}, $board, @{$after} ) {
            @values = $values[0]->($argument);
        }
    }
    gridwalk_tell( 'R', "$groups " . gridwalk_described(@values) );
    return gridwalk_tell( 'A', gridwalk_described($board) );
}

my ( $how, $maps ) = split /\n/x, gridwalk_slurp( \*STDIN ), 2;
my ( $name, $function ) = gridwalk_load();
gridwalk_tell( 'F', "0 $name" );
for my $map ( split /\n\n/x, $maps // q{} ) {
    gridwalk_call( $function, split( q{ }, $how ), "$map\n" );
}
