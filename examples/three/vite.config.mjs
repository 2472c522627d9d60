// three.js alone is over the 500 kB at which Vite warns.
export default { build: { chunkSizeWarningLimit: 1500 } };
