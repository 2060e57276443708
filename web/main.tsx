import "./ui/index.ts";
import { render } from "preact";
import { App } from "./app/App.tsx";
import { keepOffline } from "./offline/update.ts";
import { watchForDeletion } from "./projects/deletion.tsx";
import { keepLinkedFileCurrent } from "./projects/linked-file.ts";
import { keepContentsCurrent } from "./story/index.ts";
import { ignoreStraySecondClicks } from "./ui/index.ts";

const root = document.getElementById("app");
if (root) render(<App />, root);
keepContentsCurrent();
ignoreStraySecondClicks();
keepLinkedFileCurrent();
watchForDeletion();
void keepOffline();
