import js from '@eslint/js';
import globals from 'globals';

const emscripten = { addToLibrary: 'readonly', Module: 'readonly', UTF8ToString: 'readonly' };

export default [
  { ignores: ['build/'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: 'error', 'no-shadow': 'error', 'no-var': 'error', 'prefer-const': 'error' },
  },
  { files: ['web/service_worker.js'], languageOptions: { globals: globals.serviceworker } },
  { files: ['apps/**/*.js'], languageOptions: { globals: emscripten } },
  { files: ['tests/**/*.js'], languageOptions: { globals: globals.node } },
];
