export const permissionsPath = (pluginId: string) => `/settings/permissions?plugin=${pluginId}`;
