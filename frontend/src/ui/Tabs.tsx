import { Icon, type IconName } from "../art/Icon";
import "./Tabs.css";

interface TabsProps<T> {
  label: string;
  /** A tab with an `href` is a link; one without is a button that calls `onChange`. */
  tabs: readonly { id: T; label: string; icon?: IconName; href?: string; badge?: number }[];
  current: T;
  onChange?: (id: T) => void;
}

/** Navigation between up to five views. */
export function Tabs<T extends string>({ label, tabs, current, onChange }: TabsProps<T>) {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map((tab) => {
        const shared = {
          "aria-current": tab.id === current && ("page" as const),
          onClick: () => onChange?.(tab.id),
        };
        const content = (
          <>
            {tab.icon && <Icon name={tab.icon} />}
            {tab.label} {tab.badge ? <span class="tab-badge">{tab.badge}</span> : null}
          </>
        );
        return tab.href ? (
          <a key={tab.id} {...shared} href={tab.href}>
            {content}
          </a>
        ) : (
          <button key={tab.id} {...shared} type="button">
            {content}
          </button>
        );
      })}
    </nav>
  );
}
