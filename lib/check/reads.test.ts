import { api, cases, js } from "./testing/projects.ts";

const over = (expression) => [api("a", "users.list"), js("b", expression.replace("USERS", "steps.a.result.users"))];
const doubling = Array.from({ length: 40 }, (_, n) => `const v${n + 1} = v${n}.a ?? v${n}.b;`).join(" ");

cases([
  ...[
    "USERS.map((user) => user.nmae)",
    "USERS.filter(Boolean).sort(function (a, b) { return a.name < b.nmae ? -1 : 1 }).length",
    "USERS.find((user) => user.active)?.nmae",
    "(USERS ?? []).map(({ nmae }) => nmae)",
    "const { users } = steps.a.result; for (const user of users) if (user.nmae) return 1; return 0",
  ].map((expression) => [expression, over(expression), "?unknown-field /steps/1/expression `name`"]),
  ...[
    "USERS.map((user) => user.roles.map((user) => user.toUpperCase()))",
    "USERS.map((user) => ({ ...user, score: 1 })).filter((user) => user.score)",
    "USERS.reduce((sum, user) => ({ total: sum.total + user.roles.length }), { total: 0 })",
    "const all = USERS; all.forEach((user) => { user.score = 1 }); return all.map((user) => user.score)",
    "let one = USERS[0]; one = { other: 1 }; return one.other",
    "(USERS[0] ?? { other: 1 }).other",
    "const [first, ...rest] = USERS; return [first[params.name], rest.length]",
  ].map((expression) => [expression, over(expression)]),
  [
    "a destructured parameter",
    [js("a", "const { nmae } = params; return nmae")],
    "unknown-param /steps/0/expression `name`",
  ],
  ["aliases that double", [js("a", `const v0 = self; ${doubling} return v40`)]],
]);
