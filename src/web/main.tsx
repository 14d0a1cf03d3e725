import "./polyfills.ts";
import "@fontsource-variable/fraunces/wght.css";
import "@fontsource-variable/outfit/wght.css";
import "../widgets/tokens.css";
import "./base.css";
import { createRoot } from "react-dom/client";
import { setUpSound } from "../widgets/sound.ts";
import { App } from "./App.tsx";
import { allowOneActionPerGesture } from "./gestures.ts";

// The base arrives relative to the first page. Made absolute, it holds for every later one.
document.querySelector("base")?.setAttribute("href", document.baseURI);

setUpSound();

allowOneActionPerGesture();

const root = document.getElementById("app");
if (root) createRoot(root).render(<App />);
