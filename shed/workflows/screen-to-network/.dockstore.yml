version: 1.2
workflows:
  - name: main
    subclass: Galaxy
    publish: true
    primaryDescriptorPath: /screen-to-network.gxwf.yml
    testParameterFiles:
      - /screen-to-network.gxwf-tests.yml
    authors:
      - name: The geneloom contributors
