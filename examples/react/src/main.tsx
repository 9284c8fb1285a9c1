import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { Figure } from "./Figure.tsx";

createRoot(document.querySelector("main") as HTMLElement).render(
  <StrictMode>
    <h1>Minimax with a cache</h1>
    <Figure />
  </StrictMode>,
);
