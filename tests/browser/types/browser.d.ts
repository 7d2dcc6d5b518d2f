// TypeScript 4 does not know of it.
declare var DecompressionStream: new (format: "deflate") => ReadableWritablePair;
