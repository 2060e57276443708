import "./tokens.css";
import "./base.css";
import "./controls.css";
import "./surfaces.css";

export { Button } from "./Button.tsx";
export { type Closable, Dialog } from "./Dialog.tsx";
export { Checkbox, Field, numberOf, Segmented, textOf } from "./Field.tsx";
export { Form } from "./Form.tsx";
export { EmptyState, Loading, Problem } from "./feedback.tsx";
export { Icon, type IconName } from "./Icon.tsx";
export { InPlace } from "./InPlace.tsx";
export { isComposing, useKeys } from "./keys.ts";
export { Menu, type MenuItem, place } from "./Menu.tsx";
export { forget, remember, remembered } from "./remember.ts";
export { SearchBox } from "./SearchBox.tsx";
export { createPreference, createStore } from "./store.ts";
export { common } from "./strings.ts";
export { copyText, Toasts, toast, toastError } from "./toast.tsx";
