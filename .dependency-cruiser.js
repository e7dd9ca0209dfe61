/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [{ name: 'no-import-circles', severity: 'error', from: {}, to: { circular: true } }],
  options: {
    doNotFollow: { path: 'node_modules|\\.svelte-kit' },
    // A circle of types is as hard to read as any other.
    tsPreCompilationDeps: true,
  },
};
