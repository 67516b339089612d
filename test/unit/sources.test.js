import assert from 'node:assert/strict';
import { join } from 'node:path';
import { copyImports } from '../../src/runner/copying';
import { makeBuildFolder } from '../../src/runner/scratch';
import { readBytes, readSaved } from '../../src/runner/sources';
import { folderWith } from '../support/files';

describe("A file's bytes", () => {
  const hexOf = async (content) => Buffer.from(await readBytes('a', async () => content)).toString('hex');

  it('are as saved, even if they are not UTF-8', async () =>
    assert.equal(await hexOf(Buffer.from('cac70d0a', 'hex')), 'cac70d0a'));

  it('are plain UTF-8 if it is unsaved, or has a byte-order mark', async () => {
    for (const content of ['是', Buffer.from('\ufeff是'), Buffer.from('\ufeff是', 'utf16le')])
      assert.equal(await hexOf(content), 'e698af');
  });
});

describe('Where no compiler lists them, the files taken along', () => {
  const NEIGHBORS = {
    python: ['b.py', 'c.py', 'Queue.py', 'lib/__init__.py', 'lib/b.py', 'lib/c.py', '../shared/d.py'],
    javascript: ['b.js', 'fs.js', 'c.mjs', 'lib/index.js', '../d.js'],
    go: ['b.go', 'fmt.go'],
    ruby: ['b.ruby', 'c.ruby', 'lib/d.ruby'],
  };

  for (const [language, text, expected] of [
    ['python', 'import math, queue\nb = 1\nfrom math import c', []],
    ['python', '# import b\n"""\nimport c\n"""\nprint("import lib")', []],
    ['python', 'import os as c, \\\r\n  b; c = 1', ['b.py']],
    ['python', 'if True: from b import *', ['b.py']],
    ['python', 'from lib import (\n  b as c,\n)', ['lib/__init__.py', 'lib/b.py']],
    ['python', 'import lib.c', ['lib/__init__.py', 'lib/c.py']],
    ['python', 'sys.path.append(os.path.join(here, "..", "shared"))\nimport d', ['../shared/d.py']],
    ['python', 'solve = __import__("c").solve', ['c.py']],
    ['javascript', 'const b = require("fs"); // require("./b")', []],
    ['javascript', 'require("./b"); require(`./lib`); require("../d.js")', ['b.js', 'lib/index.js', '../d.js']],
    ['javascript', "import {\n  b,\n} from './c.mjs';", ['c.mjs']],
    ['javascript', 'require(path.join(__dirname, "b.js"))', ['b.js']],
    ['go', 'import "fmt"\nvar b = 1', []],
    ['ruby', 'require_relative "lib/d"\nb = 1\nrun ./c.ruby', ['lib/d.ruby', 'c.ruby']],
  ]) {
    it(`by ${JSON.stringify(text)} are ${expected.join(', ') || 'none'}`, async () => {
      const neighbors = Object.fromEntries(NEIGHBORS[language].map((name) => [join('contest', name), '']));
      const name = language === 'ruby' ? 'a.ruby' : 'a';
      const solution = { name, path: join(folderWith(neighbors), 'contest', name), text };
      const used = await copyImports(solution, {
        language,
        folder: await makeBuildFolder(folderWith()),
        read: readSaved,
      });
      assert.deepEqual(
        used.map(({ name }) => name),
        expected,
      );
    });
  }
});
