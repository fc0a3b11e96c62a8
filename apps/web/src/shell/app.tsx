import { MantineProvider } from "@mantine/core";
import { Notifications } from "@mantine/notifications";
import { lazy } from "react";
import { Route, Switch } from "wouter";
import { ApiProvider } from "../api/api-provider.tsx";
import { RequireSignIn } from "../auth/require-sign-in.tsx";
import { PageBoundary } from "./page-boundary.tsx";
import { SettingsShell } from "./settings-shell.tsx";
import { cssVariables, theme } from "./theme.ts";
import { useKeepFocus } from "./use-keep-focus.ts";

const SetUpPage = lazy(() => import("../auth/set-up-page.tsx"));
const LinkPage = lazy(() => import("../auth/link-page.tsx"));
const SignInPage = lazy(() => import("../auth/sign-in-page.tsx"));
const ConnectedPage = lazy(() => import("../oauth/connected-page.tsx"));

export function App() {
  useKeepFocus();
  return (
    <MantineProvider theme={theme} cssVariablesResolver={cssVariables} defaultColorScheme="auto">
      <Notifications position="top-center" limit={2} />
      <ApiProvider>
        <PageBoundary>
          <Switch>
            <Route path="/setup" component={SetUpPage} />
            <Route path="/join" component={LinkPage} />
            <Route path="/reset-password" component={LinkPage} />
            <Route path="/sign-in" component={SignInPage} />
            <Route path="/connected" component={ConnectedPage} />
            <Route>
              <RequireSignIn>
                <SettingsShell />
              </RequireSignIn>
            </Route>
          </Switch>
        </PageBoundary>
      </ApiProvider>
    </MantineProvider>
  );
}
