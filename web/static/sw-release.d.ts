/** Written into sw.js by the build: a hashed copy of the page, and all that it needs offline. */
declare const RELEASE: {page: string; assets: string[]};
