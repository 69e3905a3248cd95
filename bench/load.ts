import { readFileSync } from "node:fs";
import { stringify } from "yaml";
import { varied, withDesigner } from "./designer-server.ts";
import { against, medians, ms, printHead, printRow, range } from "./measure.ts";
import { residentMegabytes } from "./processes.ts";
import { chainOf } from "./projects.ts";

const CLIENTS = 10;
const BATCH = 2000;

/** Measures the designer's server under many requests, and beside large ones. */
export async function benchLoad(): Promise<void> {
  const onboarding = readFileSync("examples/onboarding.yaml", "utf8");
  await withDesigner(async ({ ask, child }) => {
    const generate = (): Promise<void> => ask("generate", varied(onboarding));
    printHead(`Generations, by ${CLIENTS} clients`, "A second", "Memory");
    for (let done = BATCH; done <= 10_000; done += BATCH) {
      const start = performance.now();
      const client = async (): Promise<void> => {
        for (let count = 0; count < BATCH / CLIENTS; count++) await generate();
      };
      await Promise.all(range(CLIENTS, client));
      const rate = (1000 * BATCH) / (performance.now() - start);
      printRow(done.toLocaleString("en"), rate.toFixed(0), `${(await residentMegabytes(child)).toFixed(0)} MB`);
    }

    const tasks = [() => ask("health"), generate];
    const alone = await medians(101, tasks);
    const project = chainOf(2000);
    const workflows = range(12, (n) => ({ ...project.workflows[0], name: `chain${n}` }));
    const text = stringify({ ...project, workflows }, { aliasDuplicateObjects: false });
    let isOver = false;
    const large = (async () => {
      while (!isOver) await ask("generate", text);
    })();
    const beside = await medians(101, tasks);
    isOver = true;
    await large;
    printHead("Request", "Alone", `Beside a project of ${(text.length / 2 ** 20).toFixed(1)} MB`);
    for (const [index, name] of ["`/api/health`", "`/api/generate`, onboarding"].entries()) {
      printRow(name, ms(alone[index] ?? 0), against(alone[index] ?? 0, beside[index] ?? 0));
    }
  });
}
