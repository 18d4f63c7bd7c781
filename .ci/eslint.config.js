const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  { ignores: ["target/", "entries/golf/", "web/"] },
  js.configs.recommended,
  { ignores: ["src/draw/**", "src/report/**"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  { files: ["src/{draw,report}/**/*.js"], languageOptions: { sourceType: "module", globals: globals.browser } },
];
