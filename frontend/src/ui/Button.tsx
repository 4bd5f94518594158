import type { ComponentChildren } from "preact";
import { useRequest } from "../api/useRequest";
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
  /** In place of `onClick`: a write. The button is busy until it ends, and a failure is shown. */
  request?: () => Promise<unknown>;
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

/** A button that a screen, a sheet or a card draws in its own place and style. */
export type ButtonAction = ButtonProps & { text: string };

function Pressable(props: ButtonProps & { class: string }) {
  const {
    variant = "secondary",
    icon,
    type = "button",
    form,
    label,
    href,
    download,
    disabled,
    request,
  } = props;
  const sending = useRequest();
  const busy = props.busy || sending.busy;
  const onClick = request ? () => sending.run(request) : props.onClick;
  const shared = { class: props.class, "data-variant": variant, "aria-label": label, title: label };
  const content = (
    <>
      {busy ? <span class="spinner" /> : icon && <Icon name={icon} />}
      {props.children}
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
      data-repeats={props.repeats || undefined}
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
