import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { sourceMessages } from '../support/messages';

const json = (path) => JSON.parse(readFileSync(path, 'utf8'));
/** The parts that a translation must carry over unchanged. */
const fixedParts = (text) => (text.match(/{\w+}|\(command:[^)]+\)|Case i:|Impossible`/g) ?? []).sort();

describe('Translations', () => {
  const manifestTexts = json('package.nls.json');
  const messages = Object.fromEntries(sourceMessages().map((message) => [message, message]));

  for (const locale of ['zh-cn', 'zh-tw']) {
    for (const [path, english] of [
      [`l10n/bundle.l10n.${locale}.json`, messages],
      [`package.nls.${locale}.json`, manifestTexts],
    ]) {
      it(`${path} has each text, and no other`, () => {
        const translated = json(path);
        assert.deepEqual(Object.keys(translated).sort(), Object.keys(english).sort());
        for (const [key, text] of Object.entries(english)) {
          assert.deepEqual(fixedParts(translated[key]), fixedParts(text), key);
          if (/[a-z]/i.test(text)) assert.match(translated[key], /\p{sc=Han}/u, key);
        }
      });
    }
  }

  it('cover exactly the texts that the manifest names', () => {
    const named = new Set([...readFileSync('package.json', 'utf8').matchAll(/"%([\w.]+)%"/g)].map((match) => match[1]));
    assert.deepEqual([...named].sort(), Object.keys(manifestTexts).sort());
  });

  // These have keys of their own, so a changed English text would otherwise go unnoticed.
  it("were made from the manifest's present English", () => {
    const digest = createHash('sha256').update(JSON.stringify(manifestTexts)).digest('hex').slice(0, 12);
    assert.equal(
      digest,
      'ef621bb931d2',
      'Bring both package.nls translations up to date, then record the new digest here.',
    );
  });
});
