// Drives the workbench as a person would.
export async function palette(page, title) {
  // The status bar takes the focus out of a webview, whose keys arrive late.
  await page.locator('.statusbar').click({ position: { x: 500, y: 10 } });
  await paletteFromHere(page, title);
}

/** Leaves the focus where it is. */
export async function paletteFromHere(page, title) {
  await page.keyboard.press('F1');
  await page.locator('.quick-input-box input').fill(`>${title}`);
  await pick(page, title);
}

export async function openFile(page, name) {
  const entry = page.locator('.explorer-folders-view').getByText(name, { exact: true });
  await page.locator('.explorer-folders-view, .test-explorer').first().waitFor();
  if (!(await page.locator('.explorer-folders-view').isVisible())) await page.keyboard.press('Control+Shift+E');
  await entry.dblclick();
  await focusedEditor(page, name).waitFor();
}

/** A tab shows before its editor does, and keys that are pressed in between are lost. */
export const focusedEditor = (page, name) => page.locator(`.monaco-editor.focused[data-uri$="${encodeURI(name)}"]`);

export async function pick(page, label) {
  // A list that has closed keeps its rows, and the next one reuses them for other items.
  await page.locator('.quick-input-list .monaco-list-row:visible', { hasText: label }).first().click();
}

export const lens = (page, text) => page.locator('.codelens-decoration a', { hasText: text }).first();
export const panelOf = (page) => page.frameLocator('iframe.webview').frameLocator('#active-frame');
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const toast = (page, text) => page.locator('.notification-toast', { hasText: text }).first();
export const testRow = (page, text) => page.locator('.test-explorer .monaco-list-row', { hasText: text }).first();

export async function setTheme(page, name) {
  await palette(page, 'Preferences: Color Theme');
  await page.getByPlaceholder(/Select Color Theme/).fill(name);
  await pick(page, name);
}

/** Unlike the browser's own reload, this lets the workbench store its state first. */
export async function reloadWindow(page) {
  await Promise.all([page.waitForEvent('load'), palette(page, 'Developer: Reload Window')]);
}

export const tab = (page, name) => page.locator('.tab', { hasText: name }).first();

/** Puts the cursor at the end of a line of an open file. */
export async function goToLine(page, name, line) {
  await tab(page, name).click();
  await focusedEditor(page, name).waitFor();
  await page.keyboard.press('Control+G');
  await page.locator('.quick-input-box input').fill(`:${line}`);
  await pick(page, `line ${line}`);
  await focusedEditor(page, name).waitFor();
  await page.keyboard.press('End');
}

export async function renameFile(page, from, to) {
  if (!(await page.locator('.explorer-folders-view').isVisible())) await palette(page, 'Focus on Files Explorer');
  await page.locator('.explorer-folders-view').getByText(from, { exact: true }).click();
  await page.keyboard.press('F2');
  await page.locator('.explorer-folders-view input').fill(to);
  await page.keyboard.press('Enter');
  await page.locator('.explorer-folders-view').getByText(to, { exact: true }).waitFor();
}

export async function deleteLine(page, name, source, text) {
  await goToLine(page, name, source.split('\n').findIndex((line) => line.includes(text)) + 1);
  await page.keyboard.press('Control+Shift+K');
}

/** The result view's heading, once the check is over. */
export const verdict = (page, text) => panelOf(page).locator('main:has(.status[hidden]) h1', { hasText: text });

/** A sample in the result view. */
export const card = (page, name) => panelOf(page).getByRole('article', { name, exact: true });

/** Puts text in at the cursor, without the editor's closing of brackets and indenting. */
export async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('Control+V');
}

/** Pastes what a browser puts on the clipboard when a page is copied. */
export async function pastePage(page, html, text) {
  const write = (parts) => {
    const blobs = Object.entries(parts).map(([type, content]) => [type, new Blob([content], { type })]);
    return navigator.clipboard.write([new globalThis.ClipboardItem(Object.fromEntries(blobs))]);
  };
  await page.evaluate(write, { 'text/html': html, 'text/plain': text });
  await page.keyboard.press('Control+V');
}

export async function showTests(page) {
  const icon = page.locator('.activitybar').getByRole('tab', { name: /^Testing/ });
  if ((await icon.getAttribute('aria-expanded')) !== 'true') await icon.click();
}

export async function expandRow(page, name) {
  if ((await testRow(page, name).getAttribute('aria-expanded')) === 'false')
    await testRow(page, name).locator('.monaco-tl-twistie').click();
}

export async function pressInRow(page, text, name) {
  await testRow(page, text).hover();
  await button(testRow(page, text), name).click();
}
