<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.nts</groupId>
    <artifactId>nts</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>nts-c-api</artifactId>

  <dependencies>
    <dependency>
      <groupId>dev.nts</groupId>
      <artifactId>nts-diagnostics</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.nts</groupId>
      <artifactId>nts-snapshot</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.nts</groupId>
      <artifactId>nts-ir</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.nts</groupId>
      <artifactId>nts-lowering</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
