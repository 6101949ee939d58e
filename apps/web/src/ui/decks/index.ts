export { Editor } from "./editor";
export { BackUp, OpenFile, SaveDeck } from "./files";
