import assert from 'node:assert/strict';
import { printedAnswers } from '../../src/problems/output';
import { compareOutput } from '../../src/judge/verdicts';

describe("A program's output", () => {
  it('is judged as a judge would', () => {
    const verdicts = {
      'Case 1: 29 \r\nCase 2: 1': 'accepted',
      'Case 1: 29\nCase 2: 1\n\n\n': 'accepted',
      'Case 1:29\nCase 2:1\n': 'presentation-error',
      'Case 1: 29\n\nCase 2: 1\n': 'presentation-error',
      'case 1: 29\ncase 2: 1\n': 'wrong-answer',
      'Case 1: 29\n': 'wrong-answer',
    };
    for (const [output, verdict] of Object.entries(verdicts))
      assert.equal(compareOutput(output, 'Case 1: 29\nCase 2: 1\n'), verdict, output);
  });

  it('yields its values whatever surrounds them', () => {
    for (const output of ['Case 1:29 Case 2:1', '29\r\n1', 'n=9\nCase #1: 29\nn=1\nCase #1: 1'])
      assert.deepEqual(printedAnswers(output, 2), ['29', '1']);
    assert.deepEqual(printedAnswers('Case 2: 1', 2), [undefined, '1']);
  });
});
