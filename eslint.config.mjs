import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const vscode = '^vscode$';
const node = '^node:';
const oneProblem = '/(games/|problems/(blocks|color-squares))';
const above = (...layers) => `/(${layers.join('|')})/`;

/** What each layer must not import. docs/architecture.md says why. */
const borders = {
  core: [vscode, node, above('games', 'problems', 'judge', 'worker', 'editor', 'webview', 'cli')],
  games: [vscode, node, above('problems', 'judge', 'worker', 'editor', 'webview', 'cli')],
  problems: [vscode, node, above('judge', 'worker', 'editor', 'webview', 'cli')],
  judge: [vscode, oneProblem, above('worker', 'editor', 'webview', 'cli')],
  worker: [vscode, oneProblem, above('judge', 'editor', 'webview', 'cli')],
  editor: [oneProblem, above('cli'), '/webview/(?!messages$)'],
  webview: [vscode, node, above('judge', 'worker', 'editor', 'cli')],
  cli: [vscode, oneProblem, above('editor', 'webview')],
};

export default defineConfig(
  { ignores: ['dist', 'out', '.vscode-test'] },
  js.configs.recommended,
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: globals.node } },
  { files: ['test/**'], languageOptions: { globals: globals.mocha } },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  Object.entries(borders).map(([layer, banned]) => ({
    files: [`src/${layer}/**/*.{ts,tsx}`],
    rules: { 'no-restricted-imports': ['error', { patterns: banned.map((regex) => ({ regex })) }] },
  })),
  {
    files: ['src/{core,games,problems}/**/*.ts'],
    rules: { 'no-restricted-globals': ['error', 'process', 'Buffer', 'require'] },
  },
);
