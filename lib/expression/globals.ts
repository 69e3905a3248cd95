/** The names that exist in the sandbox and that an expression may use. A test holds this list to the real sandbox. */
export const SANDBOX_GLOBALS: ReadonlySet<string> = new Set(
  `undefined NaN Infinity globalThis Object Array Boolean Number String Symbol BigInt Date RegExp Map Set WeakMap WeakSet
  Math JSON Reflect Proxy Iterator ArrayBuffer DataView Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array
  Int32Array Uint32Array Float32Array Float64Array BigInt64Array BigUint64Array Error AggregateError EvalError RangeError
  ReferenceError SyntaxError TypeError URIError isFinite isNaN parseFloat parseInt decodeURI decodeURIComponent encodeURI
  encodeURIComponent escape unescape structuredClone btoa atob toBase64 fromBase64 inZone fromZone`.split(/\s+/),
);

/** The helpers, for editors and models. */
export const HELPER_TYPES = `/** Base64 of the text's UTF-8 bytes. */
declare function toBase64(text: string): string;
declare function fromBase64(base64: string): string;
declare function btoa(bytes: string): string;
declare function atob(base64: string): string;
/** A copy of JSON data. */
declare function structuredClone<T>(value: T): T;
/** What clocks in a zone such as "Europe/Berlin" show at a time. The weekday is 1 for Monday and 7 for Sunday. */
declare function inZone(time: Date | string | number, zone: string): { date: string; time: string; year: number; month: number; day: number; hour: number; minute: number; second: number; weekday: number; offsetMinutes: number };
/** The ISO time at which clocks in a zone show "2027-03-01T09:00". */
declare function fromZone(localTime: string, zone: string): string;
`;
