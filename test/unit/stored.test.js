import assert from 'node:assert/strict';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ResultFiles } from '../../src/editor/checking/result-files';
import { reportText } from '../../src/judge/report-text';
import { titleOf } from '../../src/judge/wording';
import { readSaved } from '../../src/runner/sources';
import { digestOf } from '../../src/worker/snapshot';
import { folderWith } from '../support/files';

const STORED = 'test/fixtures/stored/2';
const TITLES = {
  'accepted-game': 'Accepted',
  'accepted-own': 'Accepted',
  'samples-passed': 'Samples passed',
  'partly-checked': 'Partly checked',
  'wrong-answer-game': 'Wrong Answer',
  'wrong-answer-own': 'Wrong Answer',
  'runtime-error': 'Runtime Error',
  'compile-error': 'Compile Error',
  'no-verdict': 'No verdict',
};

/** Result files in which the solution's file holds this text. */
function storageWith(text) {
  const folder = folderWith();
  const files = new ResultFiles({ fsPath: folder });
  files.save('solution', { report: {}, snapshot: {} });
  const path = join(folder, 'results', readdirSync(join(folder, 'results'))[0]);
  writeFileSync(path, text);
  return { files, path };
}

describe('A result that 0.2.0 stored', () => {
  for (const [name, title] of Object.entries(TITLES)) {
    it(`opens whole and current as ${title} for ${name}, and is stored again with a version`, async () => {
      const text = readFileSync(`${STORED}/results/${name}.json`, 'utf8');
      const { files, path } = storageWith(text);
      const result = files.load('solution');
      assert.equal(titleOf(result.report), title);
      assert.ok(reportText(result.report).startsWith(title));
      for (const [key, value] of Object.entries(JSON.parse(text).report))
        if (key !== 'isWhole') assert.deepEqual(result.report[key], value, key);
      for (const [file, digest] of Object.entries(result.snapshot))
        assert.equal(await digestOf(file.replace('/FOLDER', `${STORED}/workspace`), readSaved), digest, file);

      files.save('solution', result);
      assert.deepEqual([JSON.parse(readFileSync(path, 'utf8')).version, files.load('solution')], [4, result]);
    });
  }
});

describe('A result that 0.3.0 stored', () => {
  const folder = 'test/fixtures/stored/3';
  for (const [name, title] of Object.entries({
    accepted: 'Accepted',
    draft: 'Samples passed',
    'nearly-right': 'No verdict',
    'wrong-answer': 'Wrong Answer',
    dialogue: 'Wrong Answer',
    'unread-rule': 'Wrong Answer, if this input is legal',
  }))
    it(`opens whole and current as "${title}" for ${name}`, async () => {
      const text = readFileSync(`${folder}/results/${name}.json`, 'utf8');
      const { report, snapshot } = storageWith(text).files.load('solution');
      assert.ok(titleOf(report) === title && reportText(report).startsWith(title));
      const { verdict, stages, ...rest } = JSON.parse(text).report;
      assert.deepEqual([report.suspected ?? report.verdict, report.stages.length], [verdict, stages.length]);
      for (const [key, value] of Object.entries(rest)) assert.deepEqual(report[key], value, key);
      for (const [file, digest] of Object.entries(snapshot))
        assert.equal(await digestOf(file.replace('/FOLDER', `${folder}/workspace`), readSaved), digest, file);
    });
});

describe('A result that a later release stored', () => {
  it('is not shown', () =>
    assert.equal(storageWith('{ "version": 5, "report": { "verdict": "new" } }').files.load('solution'), undefined));
});
