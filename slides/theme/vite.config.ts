/** Slidev's highlighter for the browser, its logo and its maths fonts: 2 MB that no deck shows. */
const unused = /\/@slidev\/client\/(setup\/shiki\.ts|internals\/InfoDialog\.vue)$|katex\.min\.css$/;

const emptyModules: Record<string, string> = {
  ts: "export default () => {}",
  vue: "<template><span hidden /></template>",
  css: "",
};

export default {
  plugins: [
    {
      name: "leave-out-unused",
      apply: "build",
      enforce: "pre",
      load: {
        filter: { id: unused },
        handler: (id: string) => emptyModules[id.slice(id.lastIndexOf(".") + 1)],
      },
    },
  ],
  resolve: {
    // Slidev sees only a generated copy of a deck, so notes edited in the page would be lost.
    alias: [{ find: /^.*\/NoteEditable\.vue$/, replacement: "../internals/NoteStatic.vue" }],
  },
  build: {
    reportCompressedSize: false,
    // In one script, a deck that has opened needs no more from the network.
    rolldownOptions: { output: { codeSplitting: false } },
  },
};
