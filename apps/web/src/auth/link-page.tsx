import { Button, Stack, TextInput } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { errorCode } from "@toolbay/client";
import { acceptInvitationInput, type Link, resetPasswordInput } from "@toolbay/contract";
import { useLocationProperty } from "wouter/use-browser-location";
import { trpc } from "../api/trpc.ts";
import { ErrorNotice } from "../feedback/error-notice.tsx";
import { QueryState } from "../feedback/query-state.tsx";
import { useSchemaForm } from "../forms/use-schema-form.ts";
import { LIBRARY_PATH } from "../plugins/library-paths.ts";
import { AuthCard } from "./auth-card.tsx";
import { NewPasswordInput } from "./new-password-input.tsx";
import { SsoButtons } from "./sso-buttons.tsx";
import { useEnter } from "./use-enter.ts";

const joinSchema = acceptInvitationInput.omit({ token: true });
const resetSchema = resetPasswordInput.omit({ token: true });

/** Where an invitation or a password reset is opened. */
export default function LinkPage() {
  const token = useLocationProperty(() => window.location.hash.slice(1));
  const { client } = trpc.useUtils();
  const query = useQuery({
    queryKey: ["link", token],
    queryFn: () => client.auth.readLink.mutate({ token }),
  });

  const code = errorCode(query.error);
  if (code === "link_expired" || code === "invalid_input") {
    return (
      <AuthCard
        title="This link no longer works"
        description="It has expired, was replaced or was already used. Ask an admin for a new one."
      >
        <Button component="a" href="/sign-in" variant="default">
          Go to sign-in
        </Button>
      </AuthCard>
    );
  }
  return (
    <QueryState query={query}>
      {(link) =>
        link.role ? <Join token={token} link={link} /> : <Reset token={token} link={link} />
      }
    </QueryState>
  );
}

/** Shown as a field, so that a password manager saves the password under it. */
function Address({ email }: { email: string }) {
  return (
    <TextInput label="Email" autoComplete="username" variant="filled" readOnly value={email} />
  );
}

function Join({ token, link }: { token: string; link: Link }) {
  const enter = useEnter();
  const providers = trpc.auth.signInOptions.useQuery().data?.providers ?? [];
  const accept = trpc.auth.acceptInvitation.useMutation({ onSuccess: () => enter(LIBRARY_PATH) });
  const { field, submitTo } = useSchemaForm(joinSchema, { name: "", password: "" });
  const role = link.role === "admin" ? "an admin" : "a member";

  return (
    <AuthCard
      title={`Join ${link.workspaceName}`}
      description={`${link.email} is invited as ${role}.`}
    >
      <SsoButtons providers={providers} destination={{ invitation: token, next: LIBRARY_PATH }} />
      <form {...submitTo((input) => accept.mutate({ ...input, token }))}>
        <Stack>
          <Address email={link.email} />
          <TextInput label="Name" autoComplete="name" autoFocus {...field("name")} />
          <NewPasswordInput label="Password" {...field("password")} />
          <ErrorNotice error={accept.error} />
          <Button type="submit" loading={accept.isPending}>
            Create account
          </Button>
        </Stack>
      </form>
    </AuthCard>
  );
}

function Reset({ token, link }: { token: string; link: Link }) {
  const enter = useEnter();
  const reset = trpc.auth.resetPassword.useMutation({ onSuccess: () => enter(LIBRARY_PATH) });
  const { field, submitTo } = useSchemaForm(resetSchema, { password: "" });

  return (
    <AuthCard
      title="Choose a new password"
      description={`For ${link.workspaceName}. It signs you out everywhere else.`}
    >
      <form {...submitTo((input) => reset.mutate({ ...input, token }))}>
        <Stack>
          <Address email={link.email} />
          <NewPasswordInput label="New password" autoFocus {...field("password")} />
          <ErrorNotice error={reset.error} />
          <Button type="submit" loading={reset.isPending}>
            Set password
          </Button>
        </Stack>
      </form>
    </AuthCard>
  );
}
