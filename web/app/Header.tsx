import { LANGUAGE_NAMES, LANGUAGES, language } from "../i18n/index.ts";
import { ProjectBar } from "../projects/ProjectBar.tsx";
import { Button, common, Icon, type IconName, Menu, useKeys } from "../ui/index.ts";
import { AsOf } from "./AsOf.tsx";
import { hrefResuming, useRoute, VIEWS, type View } from "./route.ts";
import { t } from "./strings.ts";
import { THEMES, theme } from "./theme.ts";
import { redo, undo } from "./write.ts";

const ICONS: Record<View, IconName> = {
  ingest: "upload",
  query: "search",
  timeline: "timeline",
  check: "checked",
  read: "book",
};

export function Header() {
  const { view: current } = useRoute();
  useKeys({ "mod+z": () => undo(), "mod+shift+z": () => redo(), "mod+y": () => redo() });
  return (
    <header class="header">
      <div class="header-project">
        <span class="wordmark" lang="en">
          Mnemograph
        </span>
        <ProjectBar />
      </div>
      <nav aria-label={t.views}>
        {VIEWS.map((view) => (
          <a key={view} href={hrefResuming(view)} aria-current={view === current ? "page" : undefined}>
            <Icon name={ICONS[view]} />
            {t[view]}
          </a>
        ))}
      </nav>
      <div class="header-tools">
        <AsOf />
        <Button variant="quiet" icon="undo" label={common.undo} onClick={() => undo()} />
        <Button variant="quiet" icon="redo" label={t.redo} onClick={() => redo()} />
        <Preferences />
      </div>
    </header>
  );
}

function Preferences() {
  const chosenTheme = theme.use();
  return (
    <Menu
      variant="quiet"
      icon="settings"
      label={t.settings}
      items={[
        { heading: t.language },
        ...LANGUAGES.map((code) => ({
          label: LANGUAGE_NAMES[code],
          checked: code === language.get(),
          onSelect: () => language.set(code),
        })),
        "separator",
        { heading: t.theme },
        ...THEMES.map((name) => ({ label: t[name], checked: name === chosenTheme, onSelect: () => theme.set(name) })),
      ]}
    />
  );
}
