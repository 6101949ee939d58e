// A Vue component that keeps its game in a plain ref.
import { Game } from "libmatch";
import { createApp, h, ref } from "vue";

createApp({
  setup() {
    const game = ref(Game.start({ rows: 2, columns: 2, faces: [0, 0, 1, 1] }));
    const pick = () => game.value.apply({ kind: "pick", slots: game.value.pickable().slice(0, 1) });
    return () => h("button", { onClick: pick }, `${game.value.view().groupsFound} found`);
  },
}).mount(document.body);
