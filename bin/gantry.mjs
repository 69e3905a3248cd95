#!/usr/bin/env node
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { buildCommand } from "../scripts/build/command.mjs";
import { isQuick, runQuick } from "../scripts/build/quick.mjs";
import { root } from "../scripts/build/stamp.mjs";

const args = process.argv.slice(2);
const entry = await buildCommand();
if (isQuick(args)) process.exitCode = await runQuick(dirname(entry), args);
else process.exitCode = await (await import(pathToFileURL(entry).href)).main(args, root);
