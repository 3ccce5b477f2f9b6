<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.deadwood</groupId>
    <artifactId>deadwood-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>deadwood-world</artifactId>
  <description>The preview world: an ordinary game built on the core's public API.</description>

  <dependencies>
    <dependency>
      <groupId>dev.deadwood</groupId>
      <artifactId>deadwood-core</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
