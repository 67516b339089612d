import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import noImportCircles from './scripts/no-import-circles.mjs';

const vscode = '^vscode$';
const node = '^node:';
const oneProblem = '/(games/|problems/(blocks|color-squares|remove-boxes))';
const layers = [
  'core',
  'games',
  'problems',
  'format',
  'describe',
  'runner',
  'judge',
  'own',
  'setup',
  'homework',
  'worker',
  'editor',
  'webview',
  'cli',
];
const allBut = (...allowed) => `/(${layers.filter((layer) => !allowed.includes(layer)).join('|')})/`;

/** What each layer must not import. docs/architecture.md says why. */
const borders = {
  core: [vscode, node, allBut()],
  games: [vscode, node, allBut('core', 'games')],
  problems: [vscode, node, allBut('core', 'games', 'problems')],
  format: [vscode, node, allBut('core')],
  describe: [vscode, node, allBut('core', 'format')],
  runner: [vscode, allBut('core')],
  judge: [vscode, '^node:child_process', allBut('core', 'runner')],
  own: [vscode, allBut('core', 'format', 'describe', 'runner', 'judge')],
  setup: [vscode, oneProblem, allBut('core', 'problems', 'runner', 'judge', 'own')],
  homework: [vscode, oneProblem, allBut('core', 'problems', 'runner', 'judge', 'own', 'setup')],
  worker: [vscode, oneProblem, '/(editor|webview|cli)/'],
  editor: [oneProblem, '/cli/', '/webview/(?!messages$)'],
  webview: [vscode, node, allBut('core', 'games', 'problems', 'judge'), '/judge/(?!(report|wording)$)'],
  cli: [vscode, oneProblem, '/(editor|webview)/'],
};

const ERROR_HANDLERS = [
  'CallExpression[callee.property.name="catch"] > :function',
  'CallExpression[callee.property.name="then"] > :function:nth-child(2)',
  'CallExpression[callee.property.name="on"][arguments.0.value="error"] > :function',
];
/** A handler that does not look at its error swallows it. */
const swallowing = [...ERROR_HANDLERS.map((handler) => `${handler}[params.length=0]`), 'CatchClause[param=null]'].map(
  (selector) => ({ selector, message: 'Put the error in the log. See src/core/log.ts.' }),
);

export default defineConfig(
  { ignores: ['dist', 'out', '.vscode-test'] },
  js.configs.recommended,
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: globals.node } },
  { files: ['test/**'], languageOptions: { globals: globals.mocha } },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { local: { rules: { 'no-import-circles': noImportCircles } } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'local/no-import-circles': 'error',
      'no-restricted-syntax': ['error', ...swallowing],
    },
  },
  Object.entries(borders).map(([layer, banned]) => ({
    files: [`src/${layer}/**/*.{ts,tsx}`],
    rules: { 'no-restricted-imports': ['error', { patterns: banned.map((regex) => ({ regex })) }] },
  })),
  {
    files: ['src/{core,games,problems,format,describe}/**/*.ts'],
    rules: { 'no-restricted-globals': ['error', 'process', 'Buffer', 'require'] },
  },
);
