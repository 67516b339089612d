import { type Report, compilerLogOf, counterexampleOf, hasTried, totalOf } from '../judge/report';

/** The output of `check --json`, which docs/settings.md describes. */
export function reportJson(report: Report): object {
  const { problemId, seed, verdict, stages, cpuMs, peakKb, limits, location, warnings, remarks, stderr } = report;
  const notes = [...report.notes, report.nextStep?.sentence ?? []].flat();
  const failure = counterexampleOf(report);
  return {
    problem: problemId || null,
    seed,
    verdict,
    suspected: report.verdict === 'inconclusive' ? report.suspected : undefined,
    whole: report.verdict === 'accepted' ? report.coverage.extent === 'whole' : undefined,
    coverage: report.verdict === 'accepted' ? report.coverage : undefined,
    notes,
    next: report.nextStep?.file,
    location: location && { file: location.file, line: location.line },
    warnings: warnings.map(({ file, line, text }) => ({ file, line, text })),
    remarks,
    hint: 'hint' in report ? report.hint : undefined,
    correct: totalOf(stages, 'correct'),
    unverified: totalOf(stages, 'unverified'),
    skipped: totalOf(stages, 'skipped'),
    cpuMs: cpuMs ?? null,
    peakKb: peakKb ?? null,
    limits,
    stages: stages
      .filter(hasTried)
      .map(({ id, correct, unverified, isComplete }) => ({ id, correct, unverified, complete: isComplete })),
    counterexample: failure && {
      input: failure.input,
      expected: failure.expected ?? null,
      actual: failure.actual,
      dialogue: failure.dialogue,
      notes: [...notes, ...warnings.map(({ text }) => text)],
      proof: failure.proof,
      unread: failure.unread,
    },
    samples: report.samples?.map(({ name, outcome, output, dialogue, stderr, cpuMs = null, peakKb = null }) => ({
      name,
      outcome,
      output,
      dialogue,
      stderr,
      cpuMs,
      peakKb,
    })),
    settings: report.verdict === 'inconclusive' ? report.settings : undefined,
    compilerLog: compilerLogOf(report),
    stderr,
  };
}
