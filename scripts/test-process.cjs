// Prepares each process that runs tests.
process.setSourceMapsEnabled(true);
// Each test file is a bundle of its own, with its own exit listeners.
process.setMaxListeners(50);
// Tests share one cache of builds, and leave the user's alone.
process.env.BLOCKS_JUDGE_CACHE = require('node:path').resolve('out/cache');
