/** The names that exist in the sandbox and that an expression may use. A test holds this list to the real sandbox. */
export const SANDBOX_GLOBALS: ReadonlySet<string> = new Set(
  `undefined NaN Infinity globalThis Object Array Boolean Number String Symbol BigInt Date RegExp Map Set WeakMap WeakSet
  Math JSON Reflect Proxy Iterator ArrayBuffer DataView Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array
  Int32Array Uint32Array Float32Array Float64Array BigInt64Array BigUint64Array Error AggregateError EvalError RangeError
  ReferenceError SyntaxError TypeError URIError isFinite isNaN parseFloat parseInt decodeURI decodeURIComponent encodeURI
  encodeURIComponent escape unescape structuredClone btoa atob toBase64 fromBase64 inZone fromZone`.split(/\s+/),
);
