import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "../art/Icon";
import "./Button.css";

interface Press {
  onClick?: (event: MouseEvent) => void;
  /** Makes it a link. */
  href?: string;
  /** With `href`: save the answer under this file name. */
  download?: string;
  disabled?: boolean;
}

interface ButtonProps extends Press {
  variant?: "primary" | "secondary" | "quiet" | "danger";
  icon?: IconName;
  /** Shows a spinner and ignores taps, but keeps its name and the focus. */
  busy?: boolean;
  type?: "button" | "submit";
  /** The id of the form that a submit button in the action bar belongs to. */
  form?: string;
  /** The accessible name, where the text alone is not enough. */
  label?: string;
  /** It counts taps, so a quick second one is no slip. */
  repeats?: boolean;
  children?: ComponentChildren;
}

function Pressable({
  variant = "secondary",
  icon,
  busy,
  type = "button",
  form,
  label,
  href,
  download,
  disabled,
  repeats,
  onClick,
  children,
  class: name,
}: ButtonProps & { class: string }) {
  const shared = { class: name, "data-variant": variant, "aria-label": label, title: label };
  const content = (
    <>
      {busy ? <span class="spinner" /> : icon && <Icon name={icon} />}
      {children}
    </>
  );
  if (href && !disabled && !busy) {
    return (
      <a {...shared} href={href} download={download} onClick={onClick}>
        {content}
      </a>
    );
  }
  return (
    <button
      {...shared}
      type={type}
      form={form}
      data-repeats={repeats || undefined}
      disabled={disabled}
      aria-disabled={busy || undefined}
      aria-busy={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
    >
      {content}
    </button>
  );
}

export function Button(props: ButtonProps) {
  return <Pressable {...props} class="button" />;
}

export function IconButton(props: Omit<ButtonProps, "children"> & { icon: IconName; label: string }) {
  return <Pressable variant="quiet" {...props} class="button icon-button" />;
}
