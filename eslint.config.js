import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "bench/baseline"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    // Layout belongs to the formatter. These rules are about size and common slips.
    rules: {
      complexity: ["error", 15],
      eqeqeq: "error",
      "max-lines": ["error", 350],
      "no-shadow": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["src/main/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Names are strangers' text, and must stay text.",
        })),
      ],
    },
  },
  { files: ["src/test/**", "bench/**", "scripts/**"], languageOptions: { globals: globals.node } },
];
