import { playWholeGame } from "./whole-game.js";

document.body.textContent = playWholeGame();
