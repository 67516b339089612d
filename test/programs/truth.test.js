// A verdict must be the solution's own doing, and must hold whatever the budget and the machine.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import which from 'which';
import { decode } from '../../src/core/decode';
import { toolchainsWith } from '../../src/runner/toolchains';
import { runJob } from '../../src/worker/judge-process';
import { CLI, cli } from '../support/cli';
import { folderWith, processesMentioning } from '../support/files';
import { IS_LINUX, onPosix } from '../support/platforms';
import { ANSWER, ONE_BOX, checkOn, inC, withBuild, withStandInCompiler } from '../support/programs';
import { eventually } from '../support/waiting';

const solution = (name) => resolve('test/solutions/blocks', name);
const shell = (script, options) =>
  spawnSync('bash', ['-c', script, 'test', process.execPath, CLI], { encoding: 'utf8', ...options });
const RIGHT = solution('accepted/colors-up-to-n.c');

describe('Accepted', () => {
  it('says with --verbose which stages were cut short', () =>
    assert.match(
      cli(['check', RIGHT, '--problem', 'blocks', '--budget', '0.001', '--verbose']).stdout,
      /^Accepted: \d+ cases tried\n\n[^]*\nSmall cases: \d+ cases right when the search ended/,
    ));

  it('is not said after one input', () => {
    const args = ['check', RIGHT, '--input', 'media/samples/sample.blocks.in'];
    assert.match(cli(args).stdout, /^Partly checked: 2 cases tried\nOnly a whole check/);
    assert.equal(JSON.parse(cli([...args, '--json']).stdout).whole, false);
  });

  onPosix(it)('is not the exit status of a wrong solution whose reader has gone', () => {
    const { stdout } = shell(
      `"$1" "$2" check ${solution('wrong-answer/prints-one.c')} --problem blocks | true; echo $\{PIPESTATUS[0]}`,
    );
    assert.equal(stdout, '1\n');
  });
});

onPosix(describe)('A fault of the machine', () => {
  function assertInconclusive({ stdout, stderr, status }, reason) {
    assert.notEqual(stdout, '', stderr);
    const { verdict, notes } = JSON.parse(stdout);
    assert.deepEqual([verdict, status], ['inconclusive', 2]);
    assert.match(notes[0], reason);
  }
  const CHECK = `"$1" "$2" check ${RIGHT} --problem blocks --json`;

  it('with a vanished source', () =>
    assertInconclusive(cli(['check', 'gone.cpp', '--problem', 'blocks', '--json']), /gone\.cpp is not there/));

  it('with a deleted working folder', () =>
    assertInconclusive(
      shell('rmdir "$PWD"; "$1" "$2" check a.cpp --problem blocks --json', { cwd: folderWith() }),
      /current folder has been deleted/,
    ));

  it('with a temporary folder that is not there', () =>
    assertInconclusive(shell(`TMPDIR=/nowhere ${CHECK}`), /Nothing can be written to the temporary folder \/nowhere/));

  it('with a build folder that is deleted during the check', () => {
    const { verdict, notes } = checkOn(ONE_BOX, {
      'a.js': 'require("fs").rmSync(/.*blocks-judge-[^/]+/.exec(process.cwd())[0], { recursive: true });',
    });
    assert.equal(verdict, 'inconclusive');
    assert.match(notes, /was deleted during the check/);
  });

  // These need a disk of their own, which only Linux lends without privileges.
  if (IS_LINUX) {
    const onDisk = (options, script) => {
      const temp = folderWith();
      const args = [
        '-rm',
        'bash',
        '-c',
        `mount -t tmpfs -o ${options} none "$TMPDIR" && ${script}`,
        'test',
        process.execPath,
        CLI,
      ];
      return spawnSync('unshare', args, { encoding: 'utf8', env: { ...process.env, TMPDIR: temp } });
    };
    it('with a full disk', () => assertInconclusive(onDisk('size=64k', CHECK), /is full/));
    it('with a disk that fills during the check', () =>
      assertInconclusive(
        onDisk(
          'size=64m',
          `{ (until find $TMPDIR -name "run-*" -path "*/build-*" 2>/dev/null | grep -q .; do sleep 0.05; done; cat /dev/zero > $TMPDIR/filler 2>/dev/null) & ${CHECK}; }`,
        ),
        /is full/,
      ));
    it('with a disk that runs nothing', () => assertInconclusive(onDisk('noexec', CHECK), /does not let programs run/));
  }

  it('with a compiler that eats memory, which is not tried again', () => {
    const log = join(folderWith(), 'calls');
    const flags = withStandInCompiler(`case "$*" in *" -E "*) ;; *solution_*) echo call >> ${log};; esac`);
    const { verdict, notes } = checkOn(ONE_BOX, { 'a.cpp': '#include "/dev/zero"\n' }, flags);
    assert.deepEqual([verdict, readFileSync(log, 'utf8')], ['inconclusive', 'call\n']);
    assert.match(notes, /compiler needed more than \d+ MB/);
  });

  it('with a compiler that can build nothing', () =>
    assert.match(
      checkOn(ONE_BOX, { 'a.cpp': '' }, withStandInCompiler('echo "ld: cannot find crt1.o"; exit 1')).notes,
      /even an empty program/,
    ));

  it('with a compiler that fails without a word', () =>
    assert.match(checkOn(ONE_BOX, { 'a.cpp': '' }, withStandInCompiler('exit 1')).notes, /no message/));
});

onPosix(describe)('Guards', () => {
  it("say so, and leave nothing behind, if the process of an editor's check dies", async () => {
    const killer = inC('system("kill -9 $(ps -o ppid= -p $(ps -o ppid= -p $PPID))"); sleep(600);');
    const job = { path: join(folderWith({ 'a.c': killer }), 'a.c'), problem: { id: 'blocks' }, limits: {}, seed: 1 };
    const [temp, usualTemp] = [folderWith(), tmpdir()];
    // It is looked for beside the bundle that starts it.
    cpSync('dist/worker.js', 'out/test/programs/worker.js');
    process.env.TMPDIR = temp;
    const checking = runJob('check', job, { toolchains: toolchainsWith() }, new AbortController().signal);
    await assert.rejects(
      checking.finally(() => (process.env.TMPDIR = usualTemp)),
      /The check stopped unexpectedly/,
    );
    assert.deepEqual(readdirSync(temp), []);
    await eventually(() => assert.deepEqual(processesMentioning(temp), []));
  });

  it('end a run that is still going when its check is over', async () => {
    const source = inC('puts(getcwd(0, 0)); if (fopen("linger", "r")) sleep(8);');
    const buildFolder = await withBuild(folderWith({ 'a.c': source }), 'a.c', {}, async (run) => {
      const { stdout } = await run();
      run({ files: { linger: new Uint8Array() } }).catch(() => undefined);
      return dirname(decode(stdout));
    });
    await eventually(() => assert.deepEqual(processesMentioning(buildFolder), []), 3000);
  });

  it('stop a runaway without a C compiler too', () => {
    const python = spawnSync(which.sync('python3'), ['-c', 'import sys; print(sys.executable)'], {
      encoding: 'utf8',
    }).stdout.trim();
    const files = {
      'a.py':
        'import time\nblocks = []\nfor _ in range(300):\n    blocks.append(b"x" * 10**7)\n    time.sleep(0.005)\nprint("Case 1: 1")',
      'tools.json': JSON.stringify({ python: { compiler: python } }),
    };
    const { verdict, peakKb } = checkOn(ONE_BOX, files, ['--toolchains', 'tools.json'], { PATH: '' });
    assert.deepEqual([verdict, peakKb], ['memory-limit', null]);
  });

  for (const [kind, name] of [
    ['one file', '"big"'],
    ['many files', 'name'],
  ]) {
    it(`stop a program that writes ${kind} without end`, () => {
      const body = `static char block[1 << 20], name[20]; for (int i = 0; i < 4000; i++) { sprintf(name, "%d", i); FILE *f = fopen(${name}, "a"); fwrite(block, 1, sizeof block, f); fclose(f); } ${ANSWER}`;
      const { verdict, notes } = checkOn(ONE_BOX, { 'a.c': inC(body) });
      assert.equal(verdict, 'output-limit');
      assert.match(notes, /to files/);
    });
  }

  it('do not count shared memory twice', () => {
    const body = `static volatile char big[45 << 20]; for (int i = 0; i < 45 << 20; i += 1024) big[i] = 1; for (int i = 0; i < 200; i++) system(""); if (fork() == 0) { usleep(400000); _exit(0); } usleep(300000); ${ANSWER}`;
    assert.equal(checkOn(ONE_BOX, { 'a.c': inC(body) }).verdict, 'accepted');
  });

  it('remove the folder of a check that was killed', async () => {
    const temp = folderWith();
    const options = {
      cwd: folderWith({ 'a.c': inC('sleep(600);'), 'b.c': inC('') }),
      env: { ...process.env, TMPDIR: temp },
    };
    const child = spawn(process.execPath, [CLI, 'check', 'a.c', '--problem', 'blocks', '--time-limit', '300'], options);
    await eventually(() => assert.ok(processesMentioning(temp).some((line) => /^\S*solution_\.exe$/.test(line))));
    child.kill('SIGKILL');
    await once(child, 'exit');
    const [left] = readdirSync(temp);
    cli(['check', 'b.c', '--problem', 'blocks'], options);
    assert.ok(left && !existsSync(join(temp, left)));
    rmSync(temp, { recursive: true, force: true });
  });
});
