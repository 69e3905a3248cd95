import type { Command } from "../account/commands.ts";
import { doctor } from "../account/doctor.ts";
import { connect } from "./connect.ts";
import { deploy } from "./deploy.ts";
import { adviseOnTriggers } from "./doctor.ts";

/** What a project with an App adds to the account's commands. */
export const SETUP_COMMANDS: Record<string, Command> = {
  deploy: { flags: { yes: { type: "boolean" }, zip: { type: "string" } }, run: deploy },
  connect: { run: connect },
  doctor: {
    async run(invocation) {
      const { isWell, has } = await doctor(invocation);
      await adviseOnTriggers(invocation, has);
      return isWell;
    },
  },
};
