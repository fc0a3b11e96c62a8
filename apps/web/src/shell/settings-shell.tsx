import { ActionIcon, Burger, Button, Group, VisuallyHidden } from "@mantine/core";
import { useDidUpdate, useDisclosure } from "@mantine/hooks";
import { IconInbox, IconSettings } from "@tabler/icons-react";
import { useRef } from "react";
import { Link, Redirect, Route, Switch, useLocation } from "wouter";
import { ApprovalCount } from "../approvals/approval-count.tsx";
import { useCallStream } from "../approvals/use-call-stream.ts";
import { useMe } from "../auth/me.ts";
import { LIBRARY_PATH } from "../plugins/library-paths.ts";
import { AccountMenu } from "./account-menu.tsx";
import { Brand } from "./brand.tsx";
import { ColorSchemeSwitch } from "./color-scheme-switch.tsx";
import { Navigation } from "./navigation.tsx";
import { NotFoundPage } from "./not-found-page.tsx";
import { PageBoundary } from "./page-boundary.tsx";
import { pages } from "./pages.ts";
import classes from "./settings-shell.module.css";

export function SettingsShell() {
  const { rights } = useMe();
  useCallStream();
  const [location] = useLocation();
  const [isMenuOpen, menu] = useDisclosure();
  const allowed = pages.filter((page) => rights.includes(page.right));

  // As after a page load, the keyboard and a screen reader go on from the top of the new page.
  const main = useRef<HTMLElement>(null);
  useDidUpdate(() => {
    if (!main.current?.contains(document.activeElement)) main.current?.focus();
  }, [location]);

  return (
    <div className={classes.shell} data-menu={isMenuOpen || undefined}>
      <header className={classes.header}>
        <Button component="a" href="#content" className={classes.skip}>
          Skip to content
        </Button>
        <Group gap="xs" wrap="nowrap">
          <Burger
            size="sm"
            className={classes.narrow}
            aria-label="Menu"
            aria-controls="navigation"
            aria-expanded={isMenuOpen}
            opened={isMenuOpen}
            onClick={menu.toggle}
          />
          <Brand />
        </Group>
        <Group gap={4} wrap="nowrap">
          <Button
            component={Link}
            href="/approvals"
            className={classes.narrow}
            variant="subtle"
            color="gray"
            px={8}
            onClick={menu.close}
          >
            <IconInbox size={19} />
            <VisuallyHidden>Approvals</VisuallyHidden>
            <ApprovalCount />
          </Button>
          <ColorSchemeSwitch />
          <ActionIcon
            component={Link}
            href={LIBRARY_PATH}
            variant="subtle"
            color="gray"
            size="lg"
            aria-label="Settings"
            title="Settings"
            onClick={menu.close}
          >
            <IconSettings size={19} />
          </ActionIcon>
          <AccountMenu onNavigate={menu.close} />
        </Group>
      </header>

      <Navigation pages={allowed} onNavigate={menu.close} />

      {/* The key starts each page at its top. */}
      <main key={location} ref={main} id="content" tabIndex={-1} className={classes.main}>
        <Switch>
          {allowed.map(({ path, label, component: Page }) => (
            <Route key={path} path={path}>
              <title>{`${label} · Toolbay`}</title>
              <PageBoundary key={path}>
                <Page />
              </PageBoundary>
            </Route>
          ))}
          <Route path={/^\/(settings\/?)?$/}>
            <Redirect to={LIBRARY_PATH} replace />
          </Route>
          <Route>
            <title>Page not found · Toolbay</title>
            <NotFoundPage />
          </Route>
        </Switch>
      </main>
    </div>
  );
}
