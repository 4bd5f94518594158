import { TextField } from "../../../ui";

/** Whether to ask for passwords: only over HTTPS or on the service's own computer, where nobody else reads them. */
export const PASSWORDS = window.isSecureContext;

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function LoginField(props: Props) {
  return (
    <TextField
      {...props}
      required
      maxLength={200}
      autoComplete="username"
      autoCapitalize="none"
      spellcheck={false}
    />
  );
}

export function PasswordField({ isNew, ...props }: Props & { isNew?: boolean }) {
  return (
    <TextField
      {...props}
      type="password"
      required
      maxLength={200}
      autoComplete={isNew ? "new-password" : "current-password"}
      hint={isNew ? "At least 8 characters, and not a common one." : undefined}
    />
  );
}
