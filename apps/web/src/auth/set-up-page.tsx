import { Button, Stack, TextInput } from "@mantine/core";
import { setUpInput } from "@toolbay/contract";
import { Redirect } from "wouter";
import { useLocationProperty } from "wouter/use-browser-location";
import { trpc } from "../api/trpc.ts";
import { ErrorNotice } from "../feedback/error-notice.tsx";
import { QueryState } from "../feedback/query-state.tsx";
import { useSchemaForm } from "../forms/use-schema-form.ts";
import { LIBRARY_PATH } from "../plugins/library-paths.ts";
import { AuthCard } from "./auth-card.tsx";
import { NeedsSetUp } from "./needs-set-up.tsx";
import { NewPasswordInput } from "./new-password-input.tsx";
import { useEnter } from "./use-enter.ts";

const accountSchema = setUpInput.omit({ token: true });

export default function SetUpPage() {
  const status = trpc.auth.status.useQuery();
  // The token is in the fragment, which reaches no server log.
  const token = useLocationProperty(() => window.location.hash.slice(1));
  return (
    <QueryState query={status}>
      {({ needsSetUp }) => {
        if (!needsSetUp) return <Redirect to={LIBRARY_PATH} replace />;
        return token ? <SetUpForm token={token} /> : <NeedsSetUp />;
      }}
    </QueryState>
  );
}

function SetUpForm({ token }: { token: string }) {
  const enter = useEnter();
  const setUp = trpc.auth.setUp.useMutation({ onSuccess: () => enter(LIBRARY_PATH) });
  const { field, submitTo } = useSchemaForm(accountSchema, { name: "", email: "", password: "" });

  return (
    <AuthCard title="Welcome to Toolbay" description="Make the first admin account.">
      <form {...submitTo((account) => setUp.mutate({ ...account, token }))}>
        <Stack>
          <TextInput label="Name" autoComplete="name" autoFocus {...field("name")} />
          <TextInput label="Email" type="email" autoComplete="username" {...field("email")} />
          <NewPasswordInput label="Password" {...field("password")} />
          <ErrorNotice error={setUp.error} />
          <Button type="submit" loading={setUp.isPending}>
            Create account
          </Button>
        </Stack>
      </form>
    </AuthCard>
  );
}
