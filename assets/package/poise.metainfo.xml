<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- Poise has no domain, so its name is under one that is reserved. -->
  <id>example.poise.poise</id>
  <name>Poise</name>
  <summary>Balance a beam with sand, and roll a ball by tilting</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Poise authors</developer_name>
  <description>
    <p>
      Pour sand on a beam until it balances an iron weight, with as little sand as you can.
      Everything moves by simulated physics.
    </p>
    <ul>
      <li>Sand Balance: endless levels, puzzles with sand that avalanches, and a sandbox</li>
      <li>Tilt: roll a ball over a platform, or race your ghost through courses</li>
      <li>Ballast: steer that ball by pouring sand on its board</li>
      <li>The Lab: six experiments, from a bouncing ball to colliding galaxies</li>
    </ul>
  </description>
  <launchable type="desktop-id">poise.desktop</launchable>
  <provides>
    <binary>poise</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
