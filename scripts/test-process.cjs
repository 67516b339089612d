// Prepares each process that runs tests.
process.setSourceMapsEnabled(true);
// Each test file is a bundle of its own, with its own exit listeners.
process.setMaxListeners(50);
