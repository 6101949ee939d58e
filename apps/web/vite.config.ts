import { defineConfig } from "vite";
import { installable, serviceWorker } from "./offline";
import { credits, pictureNames, pictures } from "./site-files";

export default defineConfig({
  base: "./", // so that the site works from any folder
  plugins: [pictures(), pictureNames(), credits(), installable(), serviceWorker()],
  build: {
    outDir: "../../build/web",
    emptyOutDir: true,
    target: "es2022",
    modulePreload: false,
  },
  preview: { host: "127.0.0.1" },
});
