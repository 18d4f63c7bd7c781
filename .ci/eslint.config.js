const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  { ignores: ["target/", "entries/golf/"] },
  js.configs.recommended,
  { ignores: ["src/draw/**", "src/report/**"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  { files: ["src/{draw,report}/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
];
