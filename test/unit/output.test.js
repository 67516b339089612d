import assert from 'node:assert/strict';
import { withVisibleCharacters } from '../../src/core/output-text';
import { blocks } from '../../src/problems/blocks';
import { compareOutput } from '../../src/problems/compare';
import { printedAnswers } from '../../src/problems/output';

describe("A program's output", () => {
  const mismatchOf = (output) => compareOutput(blocks, 2, 'Case 1: 29\nCase 2: 1\n', output);

  it('is judged as a judge would', () => {
    const kinds = {
      'Case 1: 29 \r\nCase 2: 1': undefined,
      'Case 1: 29\nCase 2: 1\n\n\n': undefined,
      'Case 1:29\nCase 2:1\n': 'spacing',
      'Case 1: 29Case 2: 1': 'spacing',
      'Case 1: 29\n\nCase 2: 1\n': 'spacing',
      'case 1: 29\ncase 2: 1\n': 'text',
      'Case 1: 29\u00a0\nCase 2: 1\n': 'text',
      'Case 1: 29\n': 'missing',
      '1\n': 'value',
    };
    for (const [output, kind] of Object.entries(kinds)) assert.equal(mismatchOf(output)?.kind, kind, output);
  });

  it('has its invisible and lookalike characters named', () => {
    assert.match(mismatchOf('Case 1：29\nCase 2：1').sentence, /"：", U\+FF1A, in place of the plain ":"/);
    assert.match(mismatchOf('Case 1: 29\0\nCase 2: 1').sentence, /invisible character U\+0000/);
    assert.equal(withVisibleCharacters('\ufeff1\x1b[0m\r\n'), '⟨U+FEFF⟩1⟨U+001B⟩[0m\n');
  });

  it('yields its values whatever surrounds them', () => {
    for (const output of ['Case 1:29 Case 2:1', '29\r\n1', 'n=9\nCase #1: 29\nn=1\nCase #1: 1', 'Case 1: 29Case 2: 1'])
      assert.deepEqual(printedAnswers(output, 2), ['29', '1']);
    assert.deepEqual(printedAnswers('Case 2: 1', 2), [undefined, '1']);
    assert.deepEqual(printedAnswers('1 4 9 16', 5), ['1', '4', '9', '16', undefined]);
  });
});
