const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  { ignores: ["target/", "entries/golf/"] },
  js.configs.recommended,
  { ignores: ["src/draw/**"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  { files: ["src/draw/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
];
