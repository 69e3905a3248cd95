import * as fc from "fast-check";
import { expect, test } from "vitest";
import { identityOf } from "./identity.ts";

test.each([
  { given: "onboarding", slug: /^onboarding$/, className: /^OnboardingApp$/ },
  { given: "Café_rota v2", slug: /^cafe-rota-v-two$/, className: /^CafeRotaVTwoApp$/ },
  { given: "24x7", slug: /^two-four-x-seven$/, className: /^TwoFourXSevenApp$/ },
  { given: "class", slug: /^class$/, className: /^ClassApp$/ },
  { given: "hr", slug: /^hr-[a-p]{8}$/, className: /^Hr\w{8}App$/ },
  { given: "入职", slug: /^app-[a-p]{8}$/, className: /^App\w{8}App$/ },
])("names the App of $given", ({ given, slug, className }) => {
  expect(identityOf(given, undefined).slug).toMatch(slug);
  expect(identityOf(given, undefined).className).toMatch(className);
});

test.each([
  ["team-1", "team-2"],
  ["bot 入职", "bot 离职"],
  [`${"long".repeat(20)}a`, `${"long".repeat(20)}b`],
])("%s and %s can be installed side by side", (left, right) => {
  expect(identityOf(left, undefined).id).not.toBe(identityOf(right, undefined).id);
  expect(identityOf(left, undefined).slug).not.toBe(identityOf(right, undefined).slug);
});

test("the id is appId, or else one that never changes, since a new id would install a second App", () => {
  const appId = "3f2b8c1e-7d4a-4b6f-9a10-5c2e8d7f6a31";
  expect(identityOf("onboarding", appId).id).toBe(appId);
  expect(identityOf("team 42", undefined).id).toBe("0ec8fefa-da78-4323-80da-9aeda104a1d8");
});

test("any name gives an identity that Rocket.Chat takes", async () => {
  const names = fc.oneof(fc.string({ unit: "binary" }), fc.string({ maxLength: 200, size: "max" }));
  const isValid = fc.property(names, (name) => {
    const { id, slug, className } = identityOf(name, undefined);
    expect(id).toMatch(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/);
    expect(slug).toMatch(/^(?=.{3,60}$)[a-z]+(-[a-z]+)*$/);
    expect(className).toMatch(/^[A-Z][A-Za-z]+App$/);
  });
  await fc.assert(isValid, { seed: 1, numRuns: 500 });
});
