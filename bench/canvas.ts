import { join } from "node:path";
import type { Page } from "@playwright/test";
import { build } from "esbuild";
import { GAP, NODE } from "../components/canvas/arrange.ts";
import type { Scene } from "./bare-flow.tsx";
import { inBrowser, openProject } from "./browser.ts";
import { medians, printHead, printRow, range } from "./measure.ts";

const [COLUMNS, ROWS] = [20, 25];
const FRAMES = 120;
const DRAGGED = `.react-flow__node[data-id=s${(COLUMNS / 2) * ROWS + (ROWS >> 1)}]`;

/** A grid, in which each step waits for the one to its left. */
const CELLS = range(COLUMNS * ROWS, (index) => ({
  id: `s${index}`,
  after: index < ROWS ? [] : [`s${index - ROWS}`],
  position: { x: Math.floor(index / ROWS) * (NODE.width + GAP.x), y: (index % ROWS) * (NODE.height + GAP.y) },
}));

const steps = CELLS.map(({ id, after }) => ({ id, type: "api_call", operationId: "me", dependsOn: after }));
const PROJECT = {
  format: 1,
  name: "grid",
  workflows: [{ name: "grid", description: "A grid.", steps }],
  layout: { grid: Object.fromEntries(CELLS.map(({ id, position }) => [id, position])) },
};

/** Shows the bare canvas at the size, place and zoom that the designer's has. */
async function mirror(designer: Page, bare: Page, folder: string): Promise<void> {
  const box = await designer.locator(".react-flow").boundingBox();
  const viewport = await designer.locator(".react-flow__viewport").evaluate(({ style }) => {
    const { e: x, f: y, a: zoom } = new DOMMatrix(style.transform);
    return { x, y, zoom };
  });
  const scene: Scene = {
    nodes: CELLS.map(({ id, position }) => ({ id, position, ...NODE, data: { label: id } })),
    edges: CELLS.flatMap(({ id, after }) => after.map((source) => ({ id, source, target: id }))),
    viewport,
  };
  await bare.setContent(`<main style="width:${box?.width}px;height:${box?.height}px">${JSON.stringify(scene)}</main>`);
  await bare.addStyleTag({ path: join(folder, "bare-flow.css") });
  await bare.addScriptTag({ path: join(folder, "bare-flow.js") });
}

/** Takes hold of a step. Gives a task that moves it once in each frame, so that no driver sets the pace. */
async function grab(page: Page): Promise<() => Promise<void>> {
  await page.locator(DRAGGED).hover();
  const { x = 0, y = 0 } = (await page.locator(DRAGGED).boundingBox()) ?? {};
  await page.mouse.down();
  await page.mouse.move(x + 40, y + 40, { steps: 3 });
  await page.locator(`${DRAGGED}.dragging`).waitFor();
  return () =>
    page.evaluate(
      async ({ x, y, frames }) => {
        for (let frame = 0; frame < frames; frame++) {
          const [clientX, clientY] = [x + 90 * Math.cos(frame / 10), y + 90 * Math.sin(frame / 10)];
          dispatchEvent(new MouseEvent("mousemove", { clientX, clientY, buttons: 1, view: window }));
          await new Promise(requestAnimationFrame);
        }
      },
      { x, y, frames: FRAMES },
    );
}

async function compare(scene: string, designer: Page, bare: Page, folder: string): Promise<void> {
  await mirror(designer, bare, folder);
  const times = await medians(5, [await grab(bare), await grab(designer)]);
  const [floor = 0, rate = 0] = times.map((time) => (1000 * FRAMES) / time);
  printRow(scene, `${floor.toFixed(0)} frames a second`, `${rate.toFixed(0)}, ${((100 * rate) / floor).toFixed(0)}%`);
  for (const page of [bare, designer]) await page.mouse.up();
}

export async function benchCanvas(folder: string): Promise<void> {
  await build({ entryPoints: ["bench/bare-flow.tsx"], outdir: folder, bundle: true, minify: true, jsx: "automatic" });
  await inBrowser(async (browser, url) => {
    const [designer, bare] = [await browser.newPage(), await browser.newPage()];
    await designer.goto(url);
    await openProject(designer, JSON.stringify(PROJECT));
    printHead("Dragging one of 500 steps", "Bare React Flow", "Gantry");
    await compare("As the project opens", designer, bare, folder);
    for (let times = 0; times < 7; times++) await designer.getByRole("button", { name: "Zoom out" }).click();
    await compare("With all steps in view", designer, bare, folder);
  });
}
