version: 1

causes:
  cni-version-mismatch:
    step: cni
    title: The CNI plugin is too old for its configuration or its runtime
    summary:
      - "The plugin uses the older HNS interface that Docker needs, and cannot find its endpoint {{endpoint}} under containerd."
      - "The node's CNI configuration asks for cniVersion {{wanted}}, which the plugin does not support."
      - The cniVersion in the node's configuration is missing, or is one that the plugin does not support.
    explanation: The configuration and the plugin programs came from different releases, or were made for Docker.
    breaks: [cni-plugin]
    symptoms: [pod-not-starting]
    descriptions:
      - Every sandbox fails with incompatible CNI versions; config is 1.0.0, plugin supports 0.2.0 and 0.3.0.
      - Since upgrading containerd, pods fail with unsupported CNI result version or cannot convert version.
      - We moved from Docker to containerd and kept the old win-overlay or win-bridge binaries; now the plugin cannot
        find its endpoint.
    look:
      text: >-
        Read the sandbox events. It is this cause if the plugin does not support the configuration's cniVersion, or if
        win-overlay or win-bridge cannot find its endpoint and is configured without "apiVersion": 2.
      where: workstation
      shell: bash
      command: kubectl get events -n {{pod.namespace}} --field-selector
        involvedObject.name={{pod.name}},reason=FailedCreatePodSandBox
      confirms:
        - incompatible CNI versions
    references:
      - https://github.com/containernetworking/plugins/blob/main/plugins/main/windows/win-overlay/win-overlay_windows.go
    signatures:
      - text: [incompatible CNI versions, unsupported CNI result version, "plugin * does not support config version"]
        capture: ["config is {wanted}, plugin supports ["]
        example: >-
          plugin type="flannel" name="flannel.4096" failed (add): incompatible CNI versions; config is "1.0.0", plugin
          supports ["0.2.0" "0.3.0"]
      - text: ["config is {wanted}, plugin supports [", cannot convert version 0.3.x to]
        confidence: likely
        example: >-
          plugin type="flannel" name="flannel.4096" failed (add): incompatible CNI versions; config is "1.0.0", plugin
          supports ["0.2.0" "0.3.0"]
      # The configuration has no cniVersion at all.
      - text: ["invalid version : the version is empty", failed to convert major version part]
        confidence: likely
        example: 'failed to destroy network for sandbox "4be1": invalid version "": the version is empty'
      - text: ["failed to find HNSEndpoint {endpoint}", "network for sandbox {sandbox}: Endpoint {endpoint} not found"]
        with: [setup network for sandbox]
        confidence: possible
        example: >-
          failed to setup network for sandbox "9bc27e9f": plugin type="flannel" failed (add): failed to find HNSEndpoint
          9bc27e9f_flannel.4096
    fixes: [show-cni-config, match-cni-version]

fixes:
  match-cni-version:
    title: Make the configuration and the plugin agree
    risk: disruptive
    notes:
      [Make the change in the Windows CNI's ConfigMap if it has one. Its pod overwrites the node's file at each start.]
    steps:
      - kind: manual
        when: { wanted: true }
        title: Use a cniVersion that the plugin supports
        where: workstation
        text: Set cniVersion to the highest one that the error lists after "plugin supports", and restart the Windows CNI.
      - kind: manual
        unless: { wanted: true, endpoint: true }
        title: Use a cniVersion that the plugin supports
        where: workstation
        text:
          Set cniVersion to 0.3.0, which sdnoverlay, sdnbridge, win-overlay and win-bridge all accept, and restart the
          Windows CNI. To keep a later one, install newer plugin programs.
      - kind: manual
        when: { endpoint: true }
        title: Use the newer HNS interface
        where: workstation
        text: 'Use win-overlay from release 1.2.0 or later of the plugins, or win-bridge from 1.0 or later, and set
          "apiVersion": 2 in its configuration, with the policies in the "Settings" form. Or use sdnoverlay or sdnbridge.'
